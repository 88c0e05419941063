// Neither package ships types. These are the parts that the contenders use.

declare module 'yuka' {
  export class Vector3 {
    x: number;
    y: number;
    z: number;
    set(x: number, y: number, z: number): this;
  }
  export class State<Owner> {
    enter(owner: Owner): void;
    execute(owner: Owner): void;
  }
  export class StateMachine<Owner> {
    constructor(owner: Owner);
    globalState: State<Owner> | null;
    add(id: string, state: State<Owner>): this;
    changeTo(id: string): this;
    update(): this;
  }
  export class SteeringBehavior {
    calculate(vehicle: Vehicle, force: Vector3): Vector3;
  }
  export class Vehicle {
    position: Vector3;
    velocity: Vector3;
    maxSpeed: number;
    neighbors: Vehicle[];
    neighborhoodRadius: number;
    updateNeighborhood: boolean;
    updateOrientation: boolean;
    steering: { add(behavior: SteeringBehavior): void };
    update(delta: number): this;
  }
  export class CellSpacePartitioning {
    constructor(width: number, height: number, depth: number, cellsX: number, cellsY: number, cellsZ: number);
  }
  export class EntityManager {
    spatialIndex: CellSpacePartitioning | null;
    add(entity: Vehicle): this;
    update(delta: number): this;
  }
}

declare module 'agentscript' {
  export interface Patch {
    x: number;
    y: number;
    ripeAt: number;
    neighbors: Patch[];
    turtlesHere: Turtle[];
  }
  export interface Turtle {
    id: number;
    energy: number;
    isWolf: boolean;
    patch: Patch;
    setxy(x: number, y: number): void;
  }
  export class Model {
    constructor(bounds: { minX: number; maxX: number; minY: number; maxY: number });
    patches: Patch[];
    turtles: Turtle[] & { createOne(init: (turtle: Turtle) => void): Turtle };
  }
}
