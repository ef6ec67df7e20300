"""Totals a folder of PACs in Spark: python query.py FOLDER

Each task turns its own files into Arrow with `pil`. The totals are printed as JSON.
"""

import json
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
from pyspark.sql import SparkSession, functions as F
from pyspark.sql.pandas.types import from_arrow_schema

FIELDS = "shop,cents,at"


def batches_of(path, definition, *flags):
    """The record batches of one file, read as `definition`. A failure of `pil` fails the task."""
    command = ["pil", "unpack", "--definition", definition, path, "--to", "arrow", "--fields", FIELDS]
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE) as pil:
        with pa.ipc.open_stream(pil.stdout) as stream:
            schema = pa.schema([field.with_type(for_spark(field.type)) for field in stream.schema])
            yield pa.RecordBatch.from_pylist([], schema)
            for batch in stream:
                yield batch.cast(schema)
    if pil.returncode != 0:
        raise RuntimeError(f"pil could not read {path}")


def for_spark(kind):
    """Spark has no dictionaries and no unsigned integers, and counts time in microseconds."""
    if pa.types.is_dictionary(kind):
        return kind.value_type
    if pa.types.is_unsigned_integer(kind):
        return pa.int64()
    return pa.timestamp("us", "UTC") if pa.types.is_timestamp(kind) else kind


def read_pacs(spark, folder):
    """A data frame of every PAC in a folder, under the Definition of the last by name."""
    paths = sorted(str(path.resolve()) for path in Path(folder).glob("*.pac"))
    definition = paths[-1]
    (empty,) = batches_of(definition, definition, "--limit", "0")

    def convert(rows):
        for row in rows:
            for number in row["id"].to_pylist():
                yield from batches_of(paths[number], definition)

    files = spark.range(len(paths), numPartitions=len(paths))
    return files.mapInArrow(convert, from_arrow_schema(empty.schema))


if __name__ == "__main__":
    spark = SparkSession.builder.appName("orders").getOrCreate()
    totals = read_pacs(spark, sys.argv[1]).groupBy("shop").agg(
        F.count("*").alias("orders"),
        F.sum("cents").alias("cents"),
        F.unix_millis(F.max("at")).alias("latest"),
    )
    print(json.dumps({row.shop: [row.orders, row.cents, row.latest] for row in totals.collect()}))
