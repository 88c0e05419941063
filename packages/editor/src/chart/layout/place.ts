import type { ELK, ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api.js';
import { cutAround, overlap, piecesOf, type Point, type Rect, type Size } from './geometry.ts';
import { GAPS, type Direction } from './orders.ts';
import { ROOT } from './outline.ts';
import { SIZES, type Sized, type SizedArrow, type SizedShape } from './sizes.ts';

export interface PlacedShape extends SizedShape, Rect {
  /** Where its text is: the whole box, or a frame's title. */
  text: Rect;
}

export interface PlacedArrow extends SizedArrow {
  label: Rect | undefined;
  /** From the source to the label, and from the label to the target. */
  routes: Point[][];
}

export interface Layout extends Size {
  shapes: PlacedShape[];
  arrows: PlacedArrow[];
}

const SPACING = {
  'elk.spacing.nodeNode': GAPS.node,
  'elk.spacing.edgeNode': GAPS.edge,
  'elk.spacing.edgeEdge': GAPS.edge,
  'elk.spacing.edgeLabel': 0,
  'elk.layered.spacing.nodeNodeBetweenLayers': GAPS.layer,
  'elk.layered.spacing.edgeNodeBetweenLayers': GAPS.layer - 1,
  'elk.layered.spacing.edgeEdgeBetweenLayers': 6,
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.edgeLabels.centerLabelPlacementStrategy': 'MEDIAN_LAYER',
};

const options = (values: Record<string, string | number>) =>
  Object.fromEntries(Object.entries({ ...SPACING, ...values }).map(([key, value]) => [key, String(value)]));

function graphOf({ shapes, arrows }: Sized, direction: Direction, reversed: ReadonlySet<string>): ElkNode {
  const ends = (id: string, side: 'from' | 'to') =>
    arrows.filter((arrow) => arrow[reversed.has(arrow.id) === (side === 'from') ? 'to' : 'from'] === id).length;
  const nodeOf = ({ id, frame, width, height }: SizedShape): ElkNode => {
    const room = (Math.max(ends(id, 'from'), ends(id, 'to')) + 1) * GAPS.edge;
    if (!frame && direction === 'DOWN') return { id, width: Math.max(width, room), height };
    if (!frame) return { id, width, height: Math.max(height, room) };
    const children = childrenOf(id);
    // ELK mixes up the axes of a frame's least size, so padding makes the room for its title.
    const side = Math.max(GAPS.frame, (width - Math.max(...children.map((child) => child.width ?? 60))) / 2);
    const padding = `[top=${SIZES.header + 4},left=${side},bottom=${GAPS.frame},right=${side}]`;
    return { id, children, layoutOptions: options({ 'elk.padding': padding }) };
  };
  const childrenOf = (frame: string) => shapes.filter((shape) => shape.parent === frame).map(nodeOf);
  const edgeOf = ({ id, from, to, width, height, rows }: SizedArrow): ElkExtendedEdge => ({
    id,
    sources: [reversed.has(id) ? to : from],
    targets: [reversed.has(id) ? from : to],
    labels: rows.length > 0 ? [{ text: id, width, height, layoutOptions: { 'elk.edgeLabels.inline': 'true' } }] : [],
  });
  return {
    id: ROOT,
    children: childrenOf(ROOT),
    edges: arrows.map(edgeOf),
    layoutOptions: options({
      'elk.algorithm': 'layered',
      'elk.direction': direction,
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.padding': '[top=2,left=2,bottom=2,right=2]',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    }),
  };
}

const rectOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Rect>): Rect => ({ x, y, width, height });

/** Arrows may enter a frame through its header, so its title takes the first gap between them. */
function titleOf(frame: Rect, size: Size, pieces: Rect[]): Rect {
  const at = (x: number): Rect => ({ x, y: frame.y, width: size.width, height: size.height });
  const through = pieces.filter((piece) => overlap(piece, { ...frame, height: size.height }));
  const starts = [frame.x, ...through.map((piece) => piece.x + piece.width + 1).sort((a, b) => a - b)];
  const fits = (x: number) =>
    x + size.width <= frame.x + frame.width && !through.some((piece) => overlap(piece, at(x)));
  return at(starts.find(fits) ?? frame.x);
}

/** Has ELK place the boxes and labels and route the arrows. */
export async function place(
  elk: ELK,
  sized: Sized,
  direction: Direction,
  reversed: ReadonlySet<string>,
): Promise<Layout> {
  const graph: ElkNode = await elk.layout(graphOf(sized, direction, reversed));
  const descend = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(descend)];
  const nodes = new Map(descend(graph).map((node) => [node.id, node]));
  const edges = new Map(graph.edges?.map((edge) => [edge.id, edge]));
  const arrows = sized.arrows.map((arrow): PlacedArrow => {
    const { sections = [], labels } = edges.get(arrow.id)!;
    const route = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]);
    if (reversed.has(arrow.id)) route.reverse();
    const label = labels?.[0] && rectOf(labels[0]);
    return { ...arrow, label, routes: label ? cutAround(route, label) : [route] };
  });
  const pieces = arrows.flatMap((arrow) => arrow.routes.flatMap(piecesOf));
  const shapes = sized.shapes.map((shape): PlacedShape => {
    const box = rectOf(nodes.get(shape.id)!);
    return { ...shape, ...box, text: shape.frame ? titleOf(box, shape, pieces) : box };
  });
  return { width: graph.width ?? 0, height: graph.height ?? 0, shapes, arrows };
}
