/** Where a tree's nodes go: in columns, as an indented outline when narrow, or around a circle. */
import { cluster, type HierarchyNode, hierarchy } from "d3-hierarchy";
import type { Branch } from "../generated";
import { textWidth, widest } from "./text";

export const SIZE = 12.5;

export interface Place {
  branch: Branch;
  parent: Place | null;
  x: number;
  y: number;
  /** In degrees, and 0 unless the tree is radial. */
  angle: number;
  labelRoom: number;
  /** Where its note starts, from the node, and the room there. */
  note: [number, number];
  /** An inner node of a radial tree has no room for a label along its ray. */
  isHub: boolean;
  link: string;
}

export type Layout = { places: Place[]; height: number };
type Node = HierarchyNode<Branch>;

export function vertical(tree: Branch, width: number, row: number): Layout {
  const root = hierarchy(tree);
  if (width < 480) return outline(root, width, row + 4);
  const lefts = [10];
  const rooms: number[] = [];
  for (let depth = 0; depth < Math.max(root.height, 2); depth++) {
    const labels = root
      .descendants()
      .filter((node) => node.depth === depth && (node.children || depth < 2));
    rooms.push(
      widest(
        labels.map((node) => node.data.label),
        SIZE,
        width * 0.22,
      ),
    );
    lefts.push((lefts[depth] ?? 0) + (rooms[depth] ?? 0) + (depth ? 48 : 40));
  }
  let rows = 0;
  const heights = new Map<Node, number>();
  root.eachAfter((node) => {
    const [first, last] = [node.children?.[0], node.children?.at(-1)];
    if (first && last) {
      // A parent stays near the top of its children, so that it is in view without scrolling.
      const [top, bottom] = [heights.get(first) ?? 0, heights.get(last) ?? 0];
      heights.set(node, Math.min((top + bottom) / 2, top + 4 * row));
      rows += 0.3;
    } else {
      heights.set(node, (rows++ + 0.5) * row);
    }
  });
  const places = placed(root, (node, parent) => {
    const [x, y] = [lefts[node.depth] ?? 0, heights.get(node) ?? 0];
    const isColumn = node.children || node.depth < 2;
    const labelRoom = isColumn ? (rooms[node.depth] ?? 0) : width - x - 14;
    const from = parent
      ? parent.x + 14 + Math.min(textWidth(parent.branch.label, SIZE), parent.labelRoom)
      : 0;
    const bend = x - 24;
    const link = parent
      ? `M${from},${parent.y}C${bend + 10},${parent.y} ${bend - 4},${y} ${x},${y}`
      : "";
    const start = labelRoom + 26;
    return { x, y, labelRoom, note: [start, node.children ? 0 : width - x - start], link };
  });
  return { places, height: Math.ceil(rows * row) };
}

function outline(root: Node, width: number, row: number): Layout {
  let rows = 0;
  const places = placed(root, (node, parent) => {
    const [x, y] = [10 + node.depth * 20, (rows++ + 0.5) * row];
    const labelRoom = node.data.note ? width * 0.45 : width - x - 14;
    const start = Math.min(textWidth(node.data.label, SIZE), labelRoom) + 22;
    const link = parent
      ? `M${parent.x},${parent.y}C${parent.x},${y} ${parent.x},${y} ${x},${y}`
      : "";
    return { x, y, labelRoom, note: [start, width - x - start], link };
  });
  return { places, height: rows * row };
}

export function radial(tree: Branch, width: number, room: number): Layout {
  const root = hierarchy(tree);
  const leaves = root.leaves();
  const least = (leaves.length * 14.5) / (2 * Math.PI);
  const labelRoom = widest(
    leaves.map((node) => node.data.label),
    SIZE,
    Math.max(width * 0.2, 70),
  );
  // With more leaves than fit, the tree grows past its frame, and can be dragged or zoomed out.
  const radius = Math.max(Math.min(width, Math.max(room, 460), 760) / 2 - labelRoom - 14, least);
  const side = Math.min(2 * (radius + labelRoom + 14), Math.max(width, 460));
  cluster<Branch>()
    .size([360, radius])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.4))(root);
  const at = (angle: number, distance: number): [number, number] => [
    width / 2 + distance * Math.sin((angle * Math.PI) / 180),
    side / 2 - distance * Math.cos((angle * Math.PI) / 180),
  ];
  const places = placed(root, (node) => {
    const [angle, distance] = [node.x ?? 0, node.y ?? 0];
    const [x, y] = at(angle, distance);
    const [from, inner] = [node.parent?.depth ? (node.parent.x ?? 0) : angle, node.parent?.y ?? 0];
    const middle = (inner + distance) / 2;
    const link = node.parent
      ? `M${at(from, inner)}C${at(from, middle)} ${at(angle, middle)} ${x},${y}`
      : "";
    const isHub = !!node.children;
    return { x, y, angle: isHub ? 0 : angle - 90, labelRoom, note: [0, 0], isHub, link };
  });
  return { places, height: side };
}

type Found = Omit<Place, "branch" | "parent" | "angle" | "isHub"> & Partial<Place>;

function placed(root: Node, place: (node: Node, parent: Place | null) => Found): Place[] {
  const places = new Map<Node | null, Place>();
  root.eachBefore((node) => {
    const parent = places.get(node.parent) ?? null;
    places.set(node, { branch: node.data, parent, angle: 0, isHub: false, ...place(node, parent) });
  });
  return [...places.values()];
}
