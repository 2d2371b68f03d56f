"""`newsline app` and `newsline demo`."""

import click

from newsline.ui.cli.options import database_option, given
from newsline.ui.cli.terminal import progress_bars, say, warn

DEMO_DATABASE = "newsline-demo.db"
LOOPBACK = "127.0.0.1"

port_option = click.option(
    "--port", type=click.IntRange(1, 65535), help="Default: the first free one from 8501."
)
browser_option = click.option("--no-browser", is_flag=True, help="Only print the address.")


@click.command()
@port_option
@browser_option
@click.option(
    "--host", default=LOOPBACK, show_default=True, help="Any other needs sign-in, or --proxy-signs-in."
)
@click.option("--proxy-signs-in", is_flag=True, help="A proxy in front of the app lets in only known people.")
@database_option
def app(port: int | None, no_browser: bool, host: str, proxy_signs_in: bool) -> None:
    """Open the analyst app.

    Example: newsline app --port 8600 --no-browser
    """
    from newsline.ui.api import default_address
    from newsline.ui.cli.serving import serve

    serve(given("db") or default_address(), host, port, browse=not no_browser, proxy_signs_in=proxy_signs_in)


@click.command()
@click.option("--no-app", is_flag=True, help="Print the storylines instead.")
@port_option
@browser_option
@database_option
def demo(no_app: bool, port: int | None, no_browser: bool) -> None:
    """Build the bundled example and open it in the app. Without --db it goes into newsline-demo.db.

    Example: newsline demo --no-app
    """
    from newsline.ingest.demo import demo_file
    from newsline.timeline.errors import NewslineError
    from newsline.ui import api
    from newsline.ui.cli.serving import serve
    from newsline.ui.cli.storylines import say_storyline

    address = given("db") or DEMO_DATABASE
    with progress_bars() as progress:
        outcome = api.ingest(demo_file(), address, progress=progress, reanalyse=given("db") is None)
    if outcome.rejected:
        raise NewslineError(f"The demo could not be built: {outcome.rejected[0]}")
    with api.open_database(address) as archive:
        warn(f"The demo's articles are invented. They are in {archive.name}: name it with --db.")
        for storyline in archive.storylines() if no_app else ():
            say_storyline(storyline)
            say()
    if not no_app:
        serve(address, LOOPBACK, port, browse=not no_browser)
