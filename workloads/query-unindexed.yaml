# yaml-language-server: $schema=schema.json
formatVersion: 1
name: query-unindexed
description: A customer's ten newest orders, by a collection scan.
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
operations:
  newest:
    parameters: { customer: 'int("customers")' }
    run: 'db.orders.find({ customer }).sort({ placed: -1 }).limit(10)'
iterations: 200
warmup: 20
threads: [1, 4]
