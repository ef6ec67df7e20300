"""Files of PACs as a Spark data frame. Each task pipes a range of whole PACs through `pil`, and gets Arrow."""

import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import pyarrow as pa
from pyarrow import fs
from pyspark.sql.pandas.types import from_arrow_schema

TASK_BYTES = 64 << 20
CHUNK_BYTES = 8 << 20
# Every PAC, plain or compressed, starts with its length in four bytes, and has at least this many.
SMALLEST_PAC = 16


class Range(NamedTuple):
    """Whole PACs of one file. `last` is where the last of them starts."""

    path: str
    start: int
    last: int
    end: int


def read_pacs(spark, uri, fields, task_bytes=TASK_BYTES):
    """Some fields of a file or a folder, under the Definition of the last PAC of the last file by name."""
    uri = uri if "://" in uri else os.path.abspath(uri)
    paths = paths_under(uri)
    listing = spark.sparkContext.parallelize(paths, len(paths))
    ranges = listing.flatMap(lambda path: ranges_of(uri, path, task_bytes)).collect()
    if not ranges:
        raise ValueError(f"{uri} has no PAC")
    newest = ranges[-1]._replace(start=ranges[-1].last)
    definition = spark.sparkContext.broadcast(b"".join(chunks_of(uri, newest)))
    (empty, *_) = batches_of(uri, newest, definition.value, fields)

    def convert(rows):
        for row in rows:
            for number in row["id"].to_pylist():
                yield from batches_of(uri, ranges[number], definition.value, fields)

    tasks = spark.range(len(ranges), numPartitions=len(ranges))
    return tasks.mapInArrow(convert, from_arrow_schema(empty.schema, prefer_timestamp_ntz=True))


def paths_under(uri):
    system, root = fs.FileSystem.from_uri(uri)
    if system.get_file_info(root).is_file:
        return [root]
    found = system.get_file_info(fs.FileSelector(root, recursive=True))
    return sorted(info.path for info in found if info.is_file and info.extension == "pac") or [root]


def open_file(uri, path):
    """Each process makes its own file system, with its own credentials."""
    return fs.FileSystem.from_uri(uri)[0].open_input_file(path)


def ranges_of(uri, path, task_bytes):
    """Cuts a file between its PACs, of which it reads only the lengths. `pil` checks all the rest."""
    with open_file(uri, path) as file:
        size, start, at = file.size(), 0, 0
        while at < size:
            length = int.from_bytes(file.read_at(4, at), "little")
            if length < SMALLEST_PAC or at + length > size:
                raise ValueError(f"{path} is damaged or cut short at offset {at}")
            last, at = at, at + length
            if at - start >= task_bytes or at == size:
                yield Range(path, start, last, at)
                start = at


def chunks_of(uri, part):
    with open_file(uri, part.path) as file:
        for at in range(part.start, part.end, CHUNK_BYTES):
            yield file.read_at(min(CHUNK_BYTES, part.end - at), at)


def batches_of(uri, part, definition, fields):
    """The record batches of a range, after an empty one. A failure to read, here or in `pil`, fails the task."""

    def feed(pipe):
        with pipe:
            for chunk in chunks_of(uri, part):
                pipe.write(chunk)

    with tempfile.NamedTemporaryFile(suffix=".pac") as file, ThreadPoolExecutor(1) as thread:
        file.write(definition)
        file.flush()
        command = ["pil", "unpack", "--definition", file.name, "--to", "arrow"]
        command += [f"--fields={field}" for field in fields]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as pil:
            feeding = thread.submit(feed, pil.stdin)
            try:
                with pa.ipc.open_stream(pil.stdout) as stream:
                    schema = pa.schema([for_spark(field) for field in stream.schema])
                    yield pa.RecordBatch.from_pylist([], schema)
                    for batch in stream:
                        yield batch.cast(schema)
            except BaseException:
                pil.kill()
                raise
        if pil.returncode != 0:
            raise RuntimeError(f"pil could not read {part}")
        feeding.result()


def for_spark(field):
    """Spark has no dictionaries, extensions, unsigned integers or times of day, and counts in microseconds."""
    kind = field.type
    if isinstance(kind, pa.BaseExtensionType):
        kind = kind.storage_type
    if pa.types.is_dictionary(kind) or pa.types.is_time(kind):
        kind = pa.string()
    elif pa.types.is_fixed_size_binary(kind):
        kind = pa.binary()
    elif pa.types.is_unsigned_integer(kind):
        kind = pa.decimal128(20) if kind.bit_width == 64 else pa.int64()
    elif pa.types.is_timestamp(kind):
        kind = pa.timestamp("us", kind.tz and "UTC")
    elif pa.types.is_struct(kind):
        kind = pa.struct([for_spark(member) for member in kind])
    elif pa.types.is_list(kind) or pa.types.is_large_list(kind):
        kind = pa.list_(for_spark(kind.value_field))
    return pa.field(field.name, kind)
