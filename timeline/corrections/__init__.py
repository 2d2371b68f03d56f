"""What analysts have said, and how it is laid over what the articles say."""
