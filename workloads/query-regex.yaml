# yaml-language-server: $schema=schema.json
formatVersion: 1
name: query-regex
description: Regular expressions over an indexed field, anchored and not.
collections:
  orders:
    count: 20000
    document: |
      {
        _id: sequence(),
        customer: int(1, 2000),
        status: weighted(["paid", 7], ["new", 2], ["refunded", 1]),
        reference: string(12),
        placed: date("2024-01-01", "2025-01-01"),
        items: array(int(1, 5), { product: zipfian(1, 500), quantity: int(1, 4), price: double(1, 100) }),
      }
setup: 'db.orders.createIndex({ reference: 1 })'
operations:
  prefix:
    weight: 9
    parameters: { pattern: 'concat("^", string(2))' }
    run: 'db.orders.find({ reference: { $regex: pattern } })'
  anywhere:
    run: 'db.orders.find({ reference: /a\d{3}z/i })'
iterations: 1000
warmup: 200
threads: [1, 4]
