import os
import sys
from time import perf_counter

from pymongo import MongoClient

warmup, iterations = map(int, sys.argv[1:])
client = MongoClient(os.environ["MONGODB_URI"])
items = client[os.environ["WORKLOAD_DATABASE"]]["items"]


def find_each(first, end):
    for key in range(first, end):
        items.find_one({"_id": key})


find_each(0, warmup)
start = perf_counter()
find_each(warmup, warmup + iterations)
print(perf_counter() - start)
client.close()
