"""`hahn audit`: from the bytes of a log to steps for the judge, in one pass.

log_file.py, entries.py   from bytes to lines, and from a line to what it says
auditing.py               hands each line to its match, and gathers what is found
following.py              puts the lines of one match to the judge
chance.py                 the deck and the restock behind the cards that a log shows
readings.py               which options a log settles, and which would explain its findings
cases.py                  a finding as a scenario; a log as cases for the tutor
"""
