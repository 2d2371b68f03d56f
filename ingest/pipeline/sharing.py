"""A large value that reaches each worker once, instead of going with every job."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar, cast
from uuid import uuid4
from weakref import WeakValueDictionary

if TYPE_CHECKING:
    from distributed import Client

Value = TypeVar("Value")


@dataclass(eq=False)
class Parcel:
    """It stays in a process for as long as whatever brought it there holds it."""

    value: object
    key: str = field(default_factory=lambda: uuid4().hex)

    def unpack(self) -> None:
        _unpacked[self.key] = self


_unpacked: WeakValueDictionary[str, Parcel] = WeakValueDictionary()


@dataclass(frozen=True, slots=True)
class Shared(Generic[Value]):
    """Stands for a parcel's value in a job."""

    key: str

    @property
    def value(self) -> Value:
        return cast(Value, _unpacked[self.key].value)


@contextmanager
def on_cluster(client: "Client", parcel: Parcel) -> Iterator[None]:
    """Workers that join or restart meanwhile get the parcel too."""
    from distributed import WorkerPlugin

    class Unpacking(WorkerPlugin):
        def setup(self, worker: object) -> None:
            parcel.unpack()

    client.register_plugin(Unpacking(), name=parcel.key)
    try:
        yield
    finally:
        client.unregister_worker_plugin(parcel.key)
