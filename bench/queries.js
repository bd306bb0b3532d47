// The inputs of bench/transpile.js, in the part of shell syntax that every measured tool reads.

export const FILTER = `{ status: "active", age: { $gte: 21, $lt: 65 }, tags: { $in: ["a", "b"] }, _id: ObjectId("5ab901c29ee65f5c8550c5b9") }`;

const stages = (round) => `
  { $match: { status: { $in: ["paid", "shipped"] }, placedAt: { $gte: ISODate("2024-01-01T00:00:00Z") }, total: { $gt: ${round + 10} } } },
  { $lookup: { from: "customers", localField: "customerId", foreignField: "_id", as: "customer" } },
  { $unwind: "$customer" },
  { $match: { "customer.email": /@example\\.com$/i, "customer.deleted": { $ne: true } } },
  { $unwind: { path: "$items", preserveNullAndEmptyArrays: false } },
  { $addFields: { lineTotal: { $multiply: ["$items.price", "$items.qty", 1.21] }, month: { $month: "$placedAt" } } },
  { $group: { _id: { region: "$customer.region", month: "$month" }, revenue: { $sum: "$lineTotal" }, orders: { $addToSet: "$_id" } } },
  { $project: { _id: 0, region: "$_id.region", revenue: { $round: ["$revenue", 2] }, orders: { $size: "$orders" } } },
  { $match: { revenue: { $gt: NumberDecimal("${round}99.50") }, orders: { $lt: NumberLong("5000") } } },
  { $sort: { revenue: -1, region: 1 } },
  { $skip: ${round} },
  { $limit: 20 },`;

export const PIPELINE = `[${stages(1)}\n]`;

export function pipelineOf(bytes) {
  let text = '[';
  for (let round = 1; text.length < bytes; round++) text += stages(round);
  return `${text}\n]`;
}
