import { useThree } from '@react-three/fiber'
import { checkRenderer } from '../render/Backend.js'

export function useRendererCheck(component: string, expected: 'WebGL' | 'WebGPU'): void {
  const renderer = useThree((state) => state.gl)
  checkRenderer(component, renderer, expected)
}
