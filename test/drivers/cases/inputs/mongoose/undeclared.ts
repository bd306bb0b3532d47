// Models that the text does not declare.
import { texts } from '../texts';

const ID = '"5ab901c29ee65f5c8550c5b9"';

export const undeclared = [
  ...texts(
    'reads',
    `
await Order.find({ status: "A" }).lean();

await Order.findById(1);

await User.findById(${ID}, "name -_id");

await User.findById(new mongoose.Types.ObjectId(${ID})).exec();

await User.find({ _id: { $in: [${ID}] }, $or: [{ _id: { $ne: ${ID} } }, { a: 1 }] }).exec();

await User.find({ _id: [${ID}] }).exec();

await Order.find({}, "item qty", { sort: "-qty item", limit: 2, skip: 1 });

await Order.find({}, { item: 1 });

await Order.find({}, null, { lean: true, sort: { qty: "desc" } });

await Order.find().sort("-qty").limit(2);

await Order.find().sort([["qty", -1], ["item", "asc"]]).select(["item", "qty"]);

await Order.find().sort("status").sort({ qty: -1 }).select("-tags -extra");

await Order.find().select("item qty").select("status");

await Order.find().select("item").select("-qty");

await Order.find().select({ item: 1, _id: 0 }).skip("1").limit("2");

await Order.findOne({ status: "A" }).sort("-qty").skip(1);

await Order.find().slice("tags", 1).lean();

await Order.exists({ qty: { $gt: 5 } });

await Order.countDocuments({ status: "A" }).exec();

await Order.find({ status: "A" }).sort("-qty").limit(2).countDocuments();

await Order.estimatedDocumentCount().exec();

await Order.distinct("status", { qty: { $gt: 2 } }).exec();

await Order.find({ qty: { $gt: 2 } }).lean().distinct("item");

await Order.find().lean().collation({ locale: "en", strength: 2 }).hint({ qty: 1 }).maxTimeMS(5000).comment("c");

await Order.find().setOptions({ limit: 1, sort: { qty: 1 }, batchSize: 5 });

await Order.find().read("sp").readConcern("local");

await orderModel.findOne({ item: "pen" }).lean().exec();

await Order.findOne({ item: "none" }).orFail();
await Order.deleteMany({});

await Order.findOne({ item: "pen" }).orFail(() => new Error("none"));
await Order.deleteMany({ status: "D" });

await Order.find({ item: "none" }).orFail();
await Order.deleteMany({});

for await (const order of Order.find({ status: "A" }).sort("qty").cursor()) await Order.updateOne({ _id: order._id }, { seen: true });

for await (const order of Order.find({ status: "D" }).lean()) await Order.deleteOne({ _id: order._id });

await Order.find({ status: "D" }).cursor().eachAsync(async (order) => { await Order.deleteOne({ _id: order._id }); });

const found = await Order.find({ status: "A" });
if (found.length > 2) await Order.deleteMany({ status: "D" });

await Order.find({ status: "D" }).then((found) => Order.updateMany({}, { others: found.length }));
`,
  ),
  ...texts(
    'where',
    `
await Order.where("qty").gt(2).lte(10).where("status").equals("A");

await Order.where("status", "A").where({ qty: { $gt: 1 } }).lt("qty", 20);

await Order.find({ qty: { $gt: 1 } }).where("qty").lt(9).where("tags").in(["red"]).nin("item", ["x"]);

await Order.find().where("tags").all(["red"]).size(2).where("item").regex(/^p/i).ne("x");

await Order.where("price").exists().exists("size", false).exists("item");

await Order.find().or([{ qty: 2 }, { qty: 7 }]).or({ item: "pen" }).nor([{ status: "X" }]).and([{ qty: { $gt: 0 } }]);

await Order.where("tags").elemMatch({ $eq: "red" }).where("qty").mod([2, 0]);

await Order.where("qty").gt(2).equals(7).findOne();

await Order.where("status").equals("D").deleteMany();

await Order.where({ status: "A" }).updateMany({ flagged: true });

const query = Order.find({ status: "A" });
query.where("qty").gt(2);
query.sort("-qty");
await Order.deleteOne({ _id: 1 });
await query;

let query = Order.find();
query = query.where("qty").gte(7).select("item");
await query.clone().countDocuments();
await query.limit(1).exec();

async function list(status, least) {
  let query = Order.find({ qty: { $lt: 99 } });
  if (status) query = query.where("status").equals(status);
  if (least) query.where("qty").gte(least);
  return query.sort("item");
}
await list("A", 0);
await list("", 7);

async function page(skip, limit) {
  const query = Order.find().sort("qty");
  if (skip) query.skip(skip);
  if (limit) query.limit(limit);
  return await query.lean();
}
await page(1, 0);
await page(0, 2);

const order = await Order.findOne({ item: "pen" });
const [rest, count] = await Promise.all([Order.find({ _id: { $ne: order._id } }).lean(), Promise.resolve(1)]);
await Order.updateOne({ _id: 1 }, { rest: rest.length + count });

const active = () => Order.find({ status: "A" });
await active().select("item");
await active().countDocuments();

const unused = Order.find({ status: "A" }).lean();
await Order.findById(2);
`,
  ),
  ...texts(
    'writes',
    `
await User.create({ name: "Ann", age: 3, nothing: undefined });

await User.create({ _id: ${ID}, name: "Ann" });

await User.create([{ name: "Ann" }]);

await User.create([{ name: "Ann" }, { name: "Bo" }], { ordered: true });

await User.insertMany([{ name: "Ann" }, { name: "Bo" }], { ordered: false });
await User.exists({});

const user = await Person.create({ name: "Ann" });
await Order.updateOne({ _id: 1 }, { owner: user._id, name: user.name });
await Person.findById(user.id);

const made = await User.insertMany([{ name: "Ann" }, { name: "Bo" }]);
await User.findByIdAndDelete(made[1]._id);

await new User({ name: "Ann" }).save();

const user = new User({ name: "Ann" });
user.age = 4;
await user.save();
await User.findById(user._id);

const user = new User({ name: "Ann" });
await Order.updateOne({ _id: 1 }, { owner: user._id });
await user.save();

async function add(body) { return User.create(body); }
const user = await add({ name: "Ann" });
await User.findById(user._id);

async function change(id, body) { return User.findByIdAndUpdate(id, body, { new: true, upsert: true }); }
await change(${ID}, { name: "Ann" });

async function some(ids) { await User.find({ _id: { $in: ids } }).lean(); }
await some([${ID}]);

await Order.updateOne({ _id: 1 }, { status: "B", qty: 3 });

await Order.updateMany({ status: "A" }, { status: "B", $inc: { qty: 1 }, $set: { seen: true } });

await Order.updateOne({ _id: 9 }, { item: "ink", gone: undefined }, { upsert: true, runValidators: true });

await Order.findByIdAndUpdate(1, { $push: { tags: "x" } }, { new: true, select: "tags" });

await Order.findOneAndUpdate({ status: "A" }, { qty: 0 }, { returnDocument: "after", sort: "-qty" });

await Order.findOneAndUpdate({ status: "A" }, { qty: 0 }, { returnOriginal: false }).select("-tags").lean();

await Order.findByIdAndDelete(2);

await Order.findOneAndDelete({ status: "A" }).sort("-qty");

await Order.findOneAndReplace({ _id: 1 }, { item: "new" }, { new: true });

await Order.replaceOne({ _id: 1 }, { item: "new" }).exec();

await Order.updateOne({ _id: 1 }, [{ $set: { twice: { $multiply: ["$qty", 2] } } }], { updatePipeline: true });

await Order.updateOne({ _id: 1 }, { "tags.$[t]": "pink" }, { arrayFilters: [{ t: "red" }] });

await Order.deleteOne({ _id: 99 }).orFail();
await Order.deleteMany();

const { modifiedCount } = await Order.updateMany({ status: "A" }, { status: "B" });
if (modifiedCount) await Order.deleteMany().exec();

await Order.exists({});
await Order.bulkWrite([
  { insertOne: { document: { _id: 7, item: "ink" } } },
  { updateOne: { filter: { _id: 1 }, update: { status: "B" } } },
  { deleteMany: { filter: { status: "D" } } },
]);
await Order.findById(7);

const changes = {};
for (const order of await Order.find({ status: "D" }).lean()) changes.last = order.item;
await Order.findByIdAndUpdate(1, changes);

const changes = {};
if (await Order.exists({ _id: 1 })) changes.$inc = { qty: 1 };
await Order.findByIdAndUpdate(1, changes);
`,
  ),
  ...texts(
    'aggregations',
    `
await Order.aggregate([{ $match: { status: "A" } }]).exec();

await Order.aggregate().match({ status: "A" }).group({ _id: "$status", n: { $sum: 1 } }).sort("-n _id").skip(0).limit(5).exec();

await Order.aggregate([{ $match: {} }]).unwind("tags").project("tags -_id").sortByCount("tags").exec();

await Order.aggregate().addFields({ a: { b: 1 } }).replaceRoot("a").count("n").allowDiskUse(true);

await Order.aggregate().lookup({ from: "orders", localField: "_id", foreignField: "qty", as: "o" }).sort({ qty: "desc" }).append({ $limit: 1 }, { $skip: 0 });

await Order.aggregate().facet({ a: [{ $limit: 1 }] }).unionWith("orders").sample(9).option({ maxTimeMS: 5000 });

await Order.aggregate().graphLookup({ from: "orders", startWith: "qty", connectFromField: "qty", connectToField: "_id", as: "g" });

await Order.aggregate([{ $match: { status: "A" } }]).out("copies").exec();

for await (const order of Order.aggregate([{ $match: { status: "D" } }]).cursor()) await Order.findByIdAndDelete(order._id);
`,
  ),
  ...texts(
    'connections',
    `
await mongoose.connection.db.collection("orders").deleteOne({ _id: 1 });

await mongoose.connection.collection("orders").findOne({ _id: 1 });

await Order.findById(1);
await Order.collection.updateOne({ _id: 1 }, { $set: { raw: true } });

const session = await mongoose.startSession();
await session.withTransaction(async () => {
  await Order.updateOne({ _id: 1 }, { status: "B" }).session(session);
  await Order.create([{ _id: 8, item: "ink" }], { session });
});
await session.endSession();

const session = await mongoose.connection.startSession();
session.startTransaction();
try {
  await new Order({ _id: 8 }).save({ session });
  await Order.findByIdAndDelete(1, { session });
  await session.commitTransaction();
} catch (error) {
  await session.abortTransaction();
  throw error;
} finally {
  await session.endSession();
}

await mongoose.connection.transaction(async (session) => {
  await Order.deleteMany({ status: "D" }, { session });
  await Order.aggregate([{ $count: "n" }]).session(session);
});

const other = mongoose.connection.useDb("archive");
const Old = other.model("Box", new mongoose.Schema({ n: Number }));
await Old.create({ n: 1 });
`,
  ),
];
