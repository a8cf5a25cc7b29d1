"""An evening with real cards: its score sheets, how a deal is typed, and how it is told."""
