"""Totals PACs in Spark: python query.py FILE_OR_FOLDER [BYTES_FOR_A_TASK]

The path may be a URI such as s3://bucket/orders or hdfs://host/orders. The totals are printed as JSON.
"""

import json
import sys
from pathlib import Path

from pyspark.sql import SparkSession, functions as F

from pacs import TASK_BYTES, read_pacs

if __name__ == "__main__":
    spark = SparkSession.builder.appName("orders").getOrCreate()
    spark.sparkContext.addPyFile(str(Path(__file__).with_name("pacs.py")))
    task_bytes = int(sys.argv[2]) if len(sys.argv) > 2 else TASK_BYTES
    orders = read_pacs(spark, sys.argv[1], ["shop", "cents", "at"], task_bytes)
    rows = orders.groupBy("shop").agg(
        F.count("*").alias("orders"),
        F.sum("cents").alias("cents"),
        F.unix_millis(F.max("at")).alias("latest"),
    )
    totals = {row.shop: [row.orders, row.cents, row.latest] for row in rows.collect()}
    print(json.dumps({"tasks": orders.rdd.getNumPartitions(), "totals": totals}))
