# yaml-language-server: $schema=schema.json
formatVersion: 1
name: query-lookup
description: Joins a customer to their orders with $lookup.
collections:
  customers:
    count: 2000
    document: '{ _id: sequence(), name: string(int(8, 20)), country: pick("DE", "IN", "JP", "US") }'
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
setup: 'db.orders.createIndex({ customer: 1 })'
operations:
  lookup:
    parameters: { customer: 'zipfian("customers")' }
    run: |
      db.customers.aggregate([
        { $match: { _id: customer } },
        { $lookup: { from: "orders", localField: "_id", foreignField: "customer", as: "orders" } },
      ])
iterations: 4000
warmup: 1000
threads: [1, 4]
