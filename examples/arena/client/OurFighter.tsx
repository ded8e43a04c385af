import { useFrame, useThree } from '@react-three/fiber'
import {
  BallCollider,
  RigidBody,
  useAfterPhysicsStep,
  useBeforePhysicsStep,
  type RapierRigidBody,
} from '@react-three/rapier'
import { useEffect, useRef, useState } from 'react'
import { useCharacter } from 'react-destructible-terrain'
import { Vector3, type Group } from 'three'
import { FIGHTER, GROUPS } from '../rules.js'
import type { Input, Player } from '../state.js'
import { FighterView } from './FighterView.js'
import { Prediction } from './Prediction.js'
import type { ArenaRoom } from './stayIn.js'
import { useControls } from './useControls.js'

/** It obeys the keys at once, with the same controller as on the server, and is nudged wherever that disagrees. */
export function OurFighter({ room, player }: { room: ArenaRoom; player: Player }) {
  const body = useRef<RapierRigidBody>(null)
  const look = useRef<Group>(null)
  const aim = useRef(0)
  const character = useCharacter(body, FIGHTER)
  const controls = useControls()
  const get = useThree((state) => state.get)
  const [{ prediction, start }] = useState(() => ({
    prediction: new Prediction(),
    start: new Vector3(player.x, player.y, 0),
  }))
  const sent = useRef(0)

  useBeforePhysicsStep(() => {
    const { pointer, camera } = get()
    const [from, to] = [body.current!.translation(), new Vector3(pointer.x, pointer.y, 0).unproject(camera)]
    const held = controls.read()
    aim.current = Math.atan2(to.y - from.y, to.x - from.x)
    const input = room.input<Input>()
    Object.assign(input.data, held, { aim: aim.current })
    sent.current = input.send()
    character.walk(sent.current ? held.walk : 0)
    if (sent.current && held.jump) character.jump()
  })
  useAfterPhysicsStep(() => prediction.note(sent.current, body.current!.translation()))

  useEffect(() => {
    let { life } = player
    const correct = () => {
      if (player.life !== life) {
        life = player.life
        prediction.forget()
        return character.teleport(player)
      }
      const error = prediction.check(room.input().lastProcessed, player)
      if (!error || !body.current) return
      const { x, y, z } = body.current.translation()
      body.current.setTranslation({ x: x + error.x, y: y + error.y, z }, true)
      // The picture stays where it was, and catches up over a few frames.
      look.current?.position.sub({ ...error, z: 0 })
    }
    const forget = () => prediction.forget()
    room.onStateChange(correct)
    room.onReconnect(forget)
    return () => {
      room.onStateChange.remove(correct)
      room.onReconnect.remove(forget)
    }
  }, [room, player, character, prediction])
  useFrame((_, seconds) => look.current?.position.multiplyScalar(Math.exp(-14 * seconds)))

  return (
    <RigidBody ref={body} type="kinematicPosition" colliders={false} position={start}>
      <BallCollider args={[FIGHTER.radius]} collisionGroups={GROUPS.fighter} />
      <group ref={look}>
        <FighterView player={player} aim={() => aim.current} isOurs />
      </group>
    </RigidBody>
  )
}
