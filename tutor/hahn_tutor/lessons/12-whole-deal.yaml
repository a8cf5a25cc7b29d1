step-1:
  rules: [follow-suit, must-beat, must-trump, highest-trump, ace-lead, pass, pass-limit]
  ask: whole-deal
