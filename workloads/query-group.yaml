# yaml-language-server: $schema=schema.json
formatVersion: 1
name: query-group
description: Counts orders by status with $group.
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
operations:
  group:
    parameters: { since: 'date("2024-01-01", "2024-12-01")' }
    run: |
      db.orders.aggregate([
        { $match: { placed: { $gte: since } } },
        { $group: { _id: "$status", orders: { $sum: 1 }, last: { $max: "$placed" } } },
      ])
iterations: 150
warmup: 20
threads: [1, 4]
