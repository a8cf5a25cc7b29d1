format: 1
name: "J\xFCrgen"
language: de
level: search
options: {pass: deal, pass_limit: renewed, cannot_beat: follow, beat_when_trumped: required,
  overtrump: free, trump_lead: highest, ace_lead: always, finish: trick}
house: {start: 15, crow: 10}
