# yaml-language-server: $schema=schema.json
formatVersion: 1
name: index-build
description: Builds a compound index on 50,000 orders, and drops it. For one thread only.
collections:
  orders:
    count: 50000
    document: |
      {
        _id: sequence(),
        customer: int(1, 2000),
        status: weighted(["paid", 7], ["new", 2], ["refunded", 1]),
        reference: string(12),
        placed: date("2024-01-01", "2025-01-01"),
        items: array(int(1, 5), { product: zipfian(1, 500), quantity: int(1, 4), price: double(1, 100) }),
      }
operations:
  build:
    run: |
      db.orders.createIndex({ customer: 1, placed: -1 }, { name: "newest" })
      db.orders.dropIndex("newest")
iterations: 10
warmup: 1
