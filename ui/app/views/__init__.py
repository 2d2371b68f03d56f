"""One module a view, each with a function `show_view(connection, address)`."""
