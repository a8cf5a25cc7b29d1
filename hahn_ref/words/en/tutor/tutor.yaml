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
no-route: the tutor has no page {route}
no-number: "{word} is no number that fits here"

trouble:
  unreadable: >-
    {error} The file is left as it is, and nothing is saved in it until you mend or move it.
  flawed: "{error} Your other settings hold, but changes are saved only once you mend that one."
  unwritable: "{error} You can go on, but what you do is not saved until that is mended."
  passed-over: "{error} The file is left as it is."
  sheet-unsaved: "The score sheet is NOT SAVED. {error} Each entry tries again."
  match-unsaved: "The match is NOT SAVED. {error} Each move tries again."
  locked: waiting for another program to let go of this lock
  changed: was changed elsewhere, so yours goes on in {copy}
  parted: "{error} Both are kept."

leaving:
  sheet: The score sheet could not be saved. This is how it stands.
  sheet-file: "To go on with it, save these lines as table.yaml in a new folder, and name that with --data-dir:"
  match-file: "The match could not be saved. To go on with it, save these lines in a file, for `hahn-tutor resume FILE`:"

title:
  bad-link: This link leads nowhere
  rule: The rule
  why: Your cards, one by one
