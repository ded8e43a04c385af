import { useFrame } from '@react-three/fiber'
import { Physics } from '@react-three/rapier'
import { useRef, useState } from 'react'
import { DestructibleTerrain, fieldTerrain, noise, type Change, type TerrainHandle } from 'react-destructible-terrain'
import { Vector4 } from 'three'
import { Stage } from '../stage/Stage.js'
import { textured } from '../stage/strata.js'

/** So many craters can be hot at once. */
const CRATERS = 24

// A crater is its centre and radius in map pixels, and its heat.
const glsl = /* glsl */ `
uniform vec4 craters[${CRATERS}];
uniform float time;

void shade(inout Surface surface, Land land) {
  float heat = 0.0;
  for (int i = 0; i < ${CRATERS}; i++) {
    float beyond = distance(land.position, craters[i].xy) - craters[i].z;
    heat = max(heat, craters[i].w * (1.0 - smoothstep(10.0, 24.0, beyond)));
  }
  float rim = 1.0 - land.scar / 16.0;
  // The dark joints between stones glow furthest.
  float joint = 1.0 - smoothstep(0.0, 0.05, surface.color.g);
  float flicker = 1.0 + 0.08 * sin(5.0 * time + 0.13 * land.position.x + 0.17 * land.position.y);
  float glow = heat * flicker * mix(rim * sqrt(rim), sqrt(rim), joint);
  surface.color.rgb *= 1.0 - 0.75 * rim;
  surface.emissive += vec3(2.2 * glow * glow, 0.85 * pow(glow, 4.0), 0.4 * pow(glow, 9.0));
}`

const uniforms = {
  time: { value: 0 },
  craters: { value: Array.from({ length: CRATERS }, () => new Vector4(0, 0, 0, 0)) },
}

function cool(seconds: number, cooling: number) {
  uniforms.time.value += seconds
  for (const crater of uniforms.craters.value) crater.w = Math.max(0, crater.w - seconds / cooling)
}

const ridge = noise(3, { octaves: 3 })
const buildRidge = () =>
  fieldTerrain((x, y) => y - 230 - 130 * ridge(x / 420), {
    width: 1024,
    height: 576,
    veins: { basalt: (x, y) => y - 460 - 50 * ridge(x / 300, 4) },
    materials: { basalt: {} },
    islands: 'detach',
  })

function Rock({ cooling }: { cooling: number }) {
  const [terrain] = useState(buildRidge)
  const land = useRef<TerrainHandle>(null)

  useFrame((_, seconds) => cool(Math.min(seconds, 0.1), cooling))

  function heat({ edit, bounds }: Change) {
    if (!edit || !bounds) return
    const { minX, minY, maxX, maxY } = edit.bounds
    const coldest = uniforms.craters.value.reduce((a, b) => (b.w < a.w ? b : a))
    coldest.set((minX + maxX) / 2, (minY + maxY) / 2, (maxX - minX) / 2, 1)
  }

  return (
    <DestructibleTerrain
      ref={land}
      src={terrain}
      looks={{
        soil: textured('stone', { color: '#8d86b8', topping: { color: '#dfe6ff', width: 7 } }),
        basalt: textured('basalt'),
      }}
      shade={{ glsl, uniforms }}
      backdrop="#0d0b18"
      outlineWidth={0}
      onChange={heat}
      onClick={({ point }) => land.current?.explode(point, { radius: 1.5 })}
    />
  )
}

export function HotRims({ cooling = 8 }) {
  return (
    <Stage sky="night" hint="Click to melt a hole, and watch its rim cool.">
      <Physics>
        <Rock cooling={cooling} />
      </Physics>
    </Stage>
  )
}
