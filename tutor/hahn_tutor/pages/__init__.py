"""The boundary between what the tutor does and the front ends that show it.

An activity is a `Dialogue`: a generator that yields a `DraftPage` and is sent a `Reply`. The driver
words each draft as a `Page`. Pages and replies are plain data, which `portable` takes to JSON and
back. With the bundle of `front_end_words`, a page is all that a front end needs in order to draw.

A page asks for what it means, such as cards, names or each player's tricks. Keys, typed lines,
encodings and widths are the front end's affair, and so is the complaint about a line that it
cannot read. Whether an answer will do is for the activity to say, on the next page.
"""
