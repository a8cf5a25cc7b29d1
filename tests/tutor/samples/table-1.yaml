format: 1
players: [Ute, Max, "J\xFCrgen"]
stake: 10
options: {pass: deal, pass_limit: renewed, cannot_beat: follow, beat_when_trumped: required,
  overtrump: free, trump_lead: highest, ace_lead: always, finish: deal}
house: {start: 4, crow: 3}
matches:
- dealer: 1
  deals: [3 2 0, 2 3 -]
  end:
    winner: 1
    tricks: [2, 3, 0]
- dealer: 0
  deals: ['- 2 3']
