// How a variable names a model, and how a model names its collection.

export { collectionOfModel } from '../../ir/model-plurals';

/** Classes and objects that have a `create` or a `find` of their own. */
const OTHER_ROLE =
  /[a-z](Factory|Service|Repository|Repo|Dao|DAO|Controller|Module|Client|Collection|Schema|Error|Exception|Utils?|Helpers?|Db|DB)$|^(Reflect|Symbol|Proxy|Intl|React|Database|Db)$/;

/** The model that a variable of this name holds, such as `User` for `userModel`. */
export function modelNamedBy(variable: string): string | undefined {
  const [, stem] = /^[_#]*([A-Za-z]\w*?)(?:Model|_model)$/.exec(variable) ?? [];
  if (stem) return stem[0]!.toUpperCase() + stem.slice(1);
  return /^[A-Z][A-Za-z\d]*$/.test(variable) && /[a-z]/.test(variable) && !OTHER_ROLE.test(variable)
    ? variable
    : undefined;
}
