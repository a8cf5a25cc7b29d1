# Small words that the tutor uses everywhere.
you: you
seat: "{name} (seat {number})"
nobody: nobody
"yes": "Yes"
"no": "No"
pass: pass
look: look
more: more
what-next: What now?

trouble:
  unreadable: >-
    {error}. The file is left as it is, and nothing is saved in it until you mend or move it.
  unwritable: >-
    {error}. You can go on, but what you do is not saved. --data-dir chooses another folder.

title:
  rule: The rule
  why: Your cards, one by one
