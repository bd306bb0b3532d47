# yaml-language-server: $schema=schema.json
formatVersion: 1
name: query-unwind
description: Finds the best-selling products with $unwind.
collections:
  orders:
    count: 5000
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
  unwind:
    parameters: { status: 'pick("paid", "new", "refunded")' }
    run: |
      db.orders.aggregate([
        { $match: { status } },
        { $unwind: "$items" },
        { $group: { _id: "$items.product", sold: { $sum: "$items.quantity" } } },
        { $sort: { sold: -1, _id: 1 } },
        { $limit: 10 },
      ])
iterations: 200
warmup: 20
threads: [1, 4]
