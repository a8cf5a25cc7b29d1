"""What the tutor knows how to say and to ask. Every judgement here is the engine's."""
