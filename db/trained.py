"""The trained models that a database is read with. It keeps them, so no later run needs their folder."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, insert, select

from newsline.db.schema import ModelFileRow


def models_id(connection: Connection) -> str | None:
    """None where the shipped models are used."""
    return connection.scalar(select(ModelFileRow.models_id).limit(1))


def model_files(connection: Connection) -> dict[str, bytes]:
    return {row.name: row.content for row in connection.execute(select(ModelFileRow))}


def set_models(connection: Connection, id: str | None, files: Mapping[str, bytes]) -> None:
    connection.execute(delete(ModelFileRow))
    for name, content in files.items():
        connection.execute(insert(ModelFileRow), {"name": name, "models_id": id, "content": content})
