"""Questions put to the database. Each takes a connection from `Database.reading`."""
