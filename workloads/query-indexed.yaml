# yaml-language-server: $schema=schema.json
formatVersion: 1
name: query-indexed
description: A customer's ten newest orders, through an index.
collections:
  customers:
    count: 2000
    document: '{ _id: sequence() }'
  orders:
    count: 20000
    document: |
      {
        _id: sequence(),
        customer: int("customers"),
        status: weighted(["paid", 7], ["new", 2], ["refunded", 1]),
        reference: string(12),
        placed: date("2024-01-01", "2025-01-01"),
        items: array(int(1, 5), { product: zipfian(1, 500), quantity: int(1, 4), price: double(1, 100) }),
      }
setup: 'db.orders.createIndex({ customer: 1, placed: -1 })'
operations:
  newest:
    parameters: { customer: 'int("customers")' }
    run: 'db.orders.find({ customer }).sort({ placed: -1 }).limit(10)'
iterations: 5000
warmup: 1000
threads: [1, 4]
