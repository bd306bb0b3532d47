"""Runs MongoDB's E-Divisive on the JSON list of series on standard input, for changes.js."""

import json
import sys
import time

import numpy
from signal_processing_algorithms.energy_statistics import energy_statistics

if not energy_statistics.C_EXTENSION_LOADED:
    sys.exit("signal-processing-algorithms lacks its C extension, so timing it would be unfair.")

all_series = json.load(sys.stdin)
numpy.random.seed(1)
start = time.process_time()
found = [energy_statistics.e_divisive(series, pvalue=0.05, permutations=100) for series in all_series]
seconds = time.process_time() - start
json.dump({"found": [sorted(map(int, indices)) for indices in found], "seconds": seconds}, sys.stdout)
