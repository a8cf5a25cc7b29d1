dealing: Setting up and dealing
exchange: The exchange
tricks: The tricks
passing: Passing
scoring: Scoring and the end
table: Order at the table
