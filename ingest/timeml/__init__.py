"""TimeML 1.2.1 documents."""
