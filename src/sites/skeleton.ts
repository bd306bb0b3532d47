// The statements that one query needs, in their order and under their own conditions and loops.
import { block } from '../syntax/nodes';
import type { Statement } from '../syntax/tree';
import type { Frame, Spot } from './file';
import { mapAt } from './maps';
import { around, encloses, inside, is } from './places';
import type { Node } from './places';

interface Bone {
  /** Its position, after those of the calls through which it is reached. */
  readonly order: readonly number[];
  readonly statement: Statement;
  /** The branches of a condition, or the body of a loop. */
  readonly inner: Readonly<Record<string, Bones>>;
}

type Bones = Bone[];

function byOrder({ order: a }: Bone, { order: b }: Bone): number {
  const place = a.findIndex((position, index) => position !== b[index]);
  return place < 0 || place >= b.length ? b.length - a.length : a[place]! - b[place]!;
}

const orderOf = ({ place, frame: { caller } }: Spot): number[] => [
  ...(caller ? orderOf({ place: caller.call, frame: caller.frame }) : []),
  place.node.end,
];

function statementsOf(bones: Bones): Statement[] {
  return bones.toSorted(byOrder).map(({ statement, inner }) => {
    const blocks = Object.entries(inner).map(([slot, each]) => [slot, block(statementsOf(each), statement)]);
    return { ...statement, ...Object.fromEntries(blocks) } as Statement;
  });
}

export class Skeleton {
  private readonly outermost: Bones = [];
  private readonly controls = new Map<Frame, Map<Node, Bone>>();

  /** `copy` gives the test of a condition, and the item and the subject of a loop. */
  constructor(private readonly copy: (spot: Spot) => Node) {}

  get statements(): Statement[] {
    return statementsOf(this.outermost);
  }

  add(spot: Spot, statement: Statement): void {
    this.bonesAround(spot).push({ order: orderOf(spot), statement, inner: {} });
  }

  /** For what comes from outside the query's function, and so before all of that. */
  addFirst(statement: Statement): void {
    this.outermost.push({ order: [-1, this.outermost.length], statement, inner: {} });
  }

  /** The conditions and loops that the query itself stands in are left out. */
  private bonesAround({ place, frame }: Spot): Bones {
    const branch = [place, ...around(place)].find(
      ({ parent, slot }) =>
        is(parent, 'if', 'for') && /^(when|body)/.test(slot!) && !encloses(parent, frame.goal),
    );
    if (!branch)
      return frame.caller
        ? this.bonesAround({ place: frame.caller.call, frame: frame.caller.frame })
        : this.outermost;
    const { inner } = this.controlAt({ place: branch.parent!, frame });
    return ((inner as Record<string, Bones>)[branch.slot!] ??= []);
  }

  private controlAt(spot: Spot): Bone {
    const { place, frame } = spot;
    const controls = mapAt(this.controls, frame);
    const known = controls.get(place.node);
    if (known) return known;
    const statement = { ...place.node, whenFalse: undefined } as Statement;
    const bone = { order: orderOf(spot), statement, inner: { [is(place, 'if') ? 'whenTrue' : 'body']: [] } };
    controls.set(place.node, bone);
    this.bonesAround(spot).push(bone);
    for (const slot of is(place, 'if') ? ['test'] : ['subject', 'item'])
      Object.assign(statement, {
        [slot]: this.copy({ place: inside(place, slot, place.node[slot as never] as Node), frame }),
      });
    return bone;
  }
}
