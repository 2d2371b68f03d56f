"""The analyst app. Streamlit runs `main.py`, and docs/app.md describes it."""
