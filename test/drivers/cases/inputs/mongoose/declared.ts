// Models whose schemas the text shows.
import { texts } from '../texts';

const ID = '"5ab901c29ee65f5c8550c5b9"';

const POST = `import mongoose, { Schema } from "mongoose";
const Post = mongoose.model("Post", new Schema({
  title: { type: String, trim: true },
  slug: { type: String, lowercase: true },
  views: { type: Number, default: 0 },
  open: Boolean,
  at: Date,
  author: { type: Schema.Types.ObjectId, ref: "User" },
  likes: [Schema.Types.ObjectId],
  tags: [String],
  meta: { votes: Number, by: String },
  secret: { type: String, select: false },
  extra: Schema.Types.Mixed,
}));
---`;

const NOTE = `const mongoose = require("mongoose");
const schema = new mongoose.Schema(
  { text: String, state: { type: String, default: "new" }, lines: [{ n: Number, unit: { type: String, default: "kg" } }] },
  { timestamps: true },
);
const Note = mongoose.model("Note", schema);
---`;

const each = (declarations: string, all: string): string =>
  all
    .trim()
    .split(/\n\n/)
    .map((statements) => `${declarations}\n${statements}`)
    .join('\n\n');

export const declared = [
  ...texts(
    'casts',
    each(
      POST,
      `
await Post.find({ views: "5", open: "true", title: 7, slug: "ABC", at: "2024-01-05T10:00:00Z", other: "1" });

await Post.find({ author: ${ID}, likes: ${ID}, "meta.votes": { $gte: "1", $not: { $gt: "9.5" } } });

await Post.find({ tags: { $in: [1, "a"] }, title: ["a", "b"], likes: { $elemMatch: { $eq: ${ID} } }, at: { $lt: 1700000000000 } });

await Post.where("views").gt("2").or([{ open: 0 }, { extra: "1" }]).where("title").regex(/a/);

await Post.findById(${ID}).select("+secret");

await Post.find().select("title +secret");

await Post.find().select("-tags");

await Post.find().select("title secret");

await Post.exists({ open: 1 });

await Post.distinct("tags", { views: "1" });

await Post.create({ tags: "a", title: " Hi ", slug: "HI", unknown: 1, meta: { votes: "2" }, author: ${ID} });

await Post.create({ "meta.by": "me", views: "3", extra: { a: "1" }, at: "2024-01-05" });

await Post.insertMany([{ title: "a" }, { title: "b", open: "yes" }]);

const post = new Post({ title: "a" });
await post.save();
await Post.updateOne({ _id: post._id }, { $inc: { views: "2" }, $push: { tags: 5 }, $addToSet: { likes: { $each: [${ID}] } } });

await Post.updateMany({}, { title: " x ", unknown: 1, meta: { votes: "1" }, $unset: { slug: 1, gone: 1 } });

await Post.updateOne({}, { $pull: { likes: ${ID}, tags: { $in: [1] } } });

await Post.updateOne({}, { $push: { tags: ["a", 2] } });

await Post.updateOne({ views: 4 }, { title: "t" }, { upsert: true });

await Post.findOneAndUpdate({ slug: "a" }, { open: "no" }, { upsert: true, new: true, setDefaultsOnInsert: false });

await Post.updateOne({}, { unknown: 1 }, { strict: false });

await Post.replaceOne({ slug: "a" }, { title: 1, slug: "A" }, { upsert: true });

await Post.findOneAndReplace({ slug: "a" }, { title: 1 });

await Post.bulkWrite([
  { insertOne: { document: { title: 1 } } },
  { updateOne: { filter: { title: 2 }, update: { views: "3" }, upsert: true } },
  { deleteOne: { filter: { _id: ${ID} } } },
]);

await Post.aggregate([{ $match: { author: ${ID}, views: "1" } }]);

async function by(author, slug, likes) { await Post.find({ author, slug, likes: { $in: likes } }); }
await by(${ID}, "ABC", [${ID}]);

mongoose.set("strictQuery", true);
await Post.find({ other: 1, views: 1 });
`,
    ),
  ),
  ...texts(
    'timestamps',
    each(
      NOTE,
      `
await Note.create({ text: "a" });

await Note.create({ lines: [{ n: "1" }], text: "a" });

await Note.insertMany([{ text: "a" }]);

await Note.updateOne({ text: "a" }, { state: "done" });

await Note.updateOne({ text: "a" }, { $push: { lines: { n: "2" } } }, { upsert: true });

await Note.updateMany({}, { state: "done" }, { timestamps: false });

await Note.findOneAndUpdate({ "lines.n": "1" }, { $set: { "lines.$.unit": 5 }, createdAt: new Date(0) });

await Note.updateOne({}, { "lines.$[line].n": "2" }, { arrayFilters: [{ "line._id": ${ID}, "line.n": "1" }] });

await Note.updateOne({}, { $pull: { lines: { n: "1" } } });

await Note.updateOne({}, [{ $set: { text: "b" } }], { updatePipeline: true });
`,
    ),
  ),
  ...texts(
    'models',
    `
import { model, Schema, Types } from "mongoose";
const Item = model("Item", new Schema({ _id: Number, qty: Number }), "orders");
await Item.findById("1");
await Item.collection.insertOne({ _id: new Types.ObjectId(${ID}) });

const { Schema, model } = require("mongoose");
const Item = model("Item", new Schema({ _id: String }, { collection: "stock", versionKey: false }));
await Item.create({ _id: ${ID} });
await Item.findById(${ID});

const schema = new mongoose.Schema({ name: String });
const Category = mongoose.models.Category || mongoose.model("Category", schema);
await Category.create({ name: "a" });
await mongoose.model("Category").deleteMany({ name: 1 });

const Mouse = mongoose.connection.model("Mouse", { name: String });
await Mouse.create({ name: "a" });

const Child = mongoose.model("Child", new mongoose.Schema({ name: "String" }, { versionKey: "version", strict: false }));
await Child.create({ name: 1, other: 2 });

const text = { type: String, required: true, validate: (value) => value.length < limit };
const limit = 9;
const schema = new mongoose.Schema({ name: text, kind: { type: String, enum: Object.values({ a: "a" }), default: "a" } });
schema.index({ name: 1 }, { unique: true });
schema.methods.greet = function () { return this.name.split(" ").reverse(); };
schema.statics = { named(name) { return this.find({ name }); } };
schema.virtual("loud").get(function () { return this.name.toUpperCase(); });
schema.pre("deleteOne", function () {});
schema.set("toJSON", { virtuals: true });
schema.add({ size: Number });
const Box = mongoose.model("Box", schema);
await Box.create({ name: "a", size: "2" });

const place = new mongoose.Schema({ city: String, zip: { type: Number, default: 1 } }, { _id: false });
const Shop = mongoose.model("Shop", new mongoose.Schema({ place, branches: [place], type: { type: String } }));
await Shop.create({ place: { city: 1 }, branches: [{ zip: "2" }], type: "a" });
await Shop.find({ "place.zip": "1", branches: { $elemMatch: { zip: "2" } } });

const Visit = mongoose.model("Visit", new mongoose.Schema({ at: { type: Date, default: Date.now }, page: String }));
await Visit.create({ page: "a" });

const Log = mongoose.model("Log", new mongoose.Schema({ n: Number }, { timestamps: { createdAt: "made", updatedAt: false } }));
await Log.create({ n: 1 });

const connection = await mongoose.createConnection(process.env.MONGODB_URI, { dbName: "other" }).asPromise();
const Status = connection.model("Status", new mongoose.Schema({ n: Number }));
await Status.create({ n: 1 });
await connection.close();

import mongoose from "mongoose";
const Quiz = mongoose.model("Quiz", new mongoose.Schema({ n: Number }));
async function main() {
  await mongoose.connect(process.env.MONGODB_URI, { dbName: "shop" });
  mongoose.connection.on("error", (error) => console.error(error));
  await Quiz.create({ n: 1 });
  await mongoose.disconnect();
}
await main();
`,
  ),
];
