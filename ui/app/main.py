"""The script that Streamlit runs for every page."""

from newsline.ui.app.frame import show_app

show_app()
