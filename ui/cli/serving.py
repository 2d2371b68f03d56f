"""Starting Streamlit on the app."""

import os
import socket
import threading
import time
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from newsline.timeline.errors import NewslineError
from newsline.ui.api import open_database
from newsline.ui.cli.terminal import say

SCRIPT = Path(__file__).parent.parent / "app" / "main.py"
LOCAL_HOSTS = ("127.0.0.1", "localhost", "::1")
USUAL_PORTS = range(8501, 8601)
SETTINGS = {
    "server.headless": "true",
    "server.fileWatcherType": "none",
    "browser.gatherUsageStats": "false",
    "logger.hideWelcomeMessage": "true",  # for it, Streamlit may ask a web service for our address
    "client.toolbarMode": "viewer",
    "client.showErrorDetails": "none",
    "client.showErrorLinks": "false",  # they would send the error to a search engine
    "runner.magicEnabled": "false",
    "runner.postScriptGC": "false",  # with the models loaded, it would hold up every click
    "server.maxUploadSize": "1000",  # megabytes
    "theme.baseFontSize": "15",
    "theme.baseRadius": "6px",
    "theme.light.primaryColor": "#22609f",
    "theme.light.textColor": "#1c232b",
    "theme.light.secondaryBackgroundColor": "#f1f3f6",
    "theme.dark.primaryColor": "#4a89cc",
    "theme.dark.textColor": "#e4e8ed",
    "theme.dark.backgroundColor": "#14181e",
    "theme.dark.secondaryBackgroundColor": "#222932",
}


def serve(address: str, host: str, port: int | None, *, browse: bool, proxy_signs_in: bool = False) -> None:
    """Runs until it is interrupted."""
    from streamlit import net_util
    from streamlit.web import cli

    sign_in = host not in LOCAL_HOSTS and not proxy_signs_in
    if sign_in and not _sign_in_is_configured():
        raise NewslineError(
            f"On {host}, anyone who reaches the app could read and change the database. Configure "
            "Streamlit's sign-in ([auth] in .streamlit/secrets.toml), or pass --proxy-signs-in if a proxy "
            "checks who comes."
        )
    if sign_in and not find_spec("authlib"):
        raise NewslineError("Streamlit's sign-in needs Authlib: pip install 'streamlit[auth]'.")
    port = _free_port(host, port)
    open_database(address, create=True).close()
    # Not as arguments, which other users of the machine can read.
    os.environ.update(NEWSLINE_DB=address, NEWSLINE_SIGN_IN="required" if sign_in else "")
    threading.Thread(target=_announce, args=(host, port, browse), daemon=True).start()
    settings = SETTINGS | {"server.address": host, "server.port": str(port)}
    flags = [f"--{name}={value}" for name, value in settings.items()]
    if host in LOCAL_HOSTS and not proxy_signs_in:
        # Otherwise a web page could reach the app by pointing a name of its own at this machine.
        flags += [f"--server.allowedHosts={name}" for name in LOCAL_HOSTS]
    # Before it turns away a foreign page, Streamlit would ask a web service for this machine's address.
    vars(net_util).update(get_external_ip=lambda: None)
    cli.main(["run", str(SCRIPT), *flags], standalone_mode=False)


def _sign_in_is_configured() -> bool:
    import streamlit

    return streamlit.secrets.load_if_toml_exists() and {"redirect_uri", "cookie_secret"} <= set(
        streamlit.secrets.get("auth", ())
    )


def _free_port(host: str, wanted: int | None) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in [wanted] if wanted else USUAL_PORTS:
        try:
            socket.create_server((host, port), family=family).close()
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        else:
            return port
    raise NewslineError(
        f"The app cannot listen on {host}, port {port} ({reason}). Choose another --port or --host."
    )


def _announce(host: str, port: int, browse: bool) -> None:
    """Once the app answers."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    while True:
        with suppress(OSError), socket.create_connection((host, port), timeout=1):
            break
        time.sleep(0.1)
    url = f"http://{f'[{host}]' if ':' in host else host}:{port}"
    say(f"Newsline is at {url} (Ctrl-C stops it).")
    if browse:
        webbrowser.open(url)
