"""`hahn audit`: from the bytes of a log to steps for the judge, in one pass.

log_file.py   from files to lines, and the order of a rotated log's pieces
sightings.py  the events in those lines, wherever they stand
echoes.py     which events only repeat another
entries.py    what an event says
placing.py    hands each event to its match, and counts what cannot be placed
following.py  puts the lines of one match to the judge
chance.py     the deck and the restock behind the cards that a log shows
auditing.py   gathers what is found
readings.py   which options a log settles, and which would explain its findings
cases.py      a finding as a scenario; a log as cases for the tutor
"""
