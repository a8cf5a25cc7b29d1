format: 2
name: Ute
language: de
options: {pass: deal}
house: {start: 15, crow: 10}
