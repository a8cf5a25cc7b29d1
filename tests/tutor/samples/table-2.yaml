format: 2
entries:
- {match: 1, players: [Ute, Max, Jo], dealer: 1, stake: 0.50, options: {pass: deal, finish: deal}, house: {start: 4}}
- {match: 1, deal: 1, count: 3 2 0}
- {match: 1, deal: 2, count: 2 3 -, end: {winner: 1, tricks: [2, 3, 0]}}
- {rename: Jo, to: Joe}
- {match: 2, players: [Eva, Ute, Max], dealer: 0, stake: 1}
- {match: 2, deal: 1, count: 3 1 1}
- {match: 2, deal: 1, count: 1 2 2}
- {match: 2, broken_off: settled}
taken_back:
- {match: 3, players: [Max, Ute], dealer: 0, stake: 1}
