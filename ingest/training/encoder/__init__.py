"""The encoder as a network that can be trained, for its recipe and for fine-tuning."""
