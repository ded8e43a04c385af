import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Arena } from './Arena.js'
import './arena.css'

const query = new URLSearchParams(location.search)
const visit = {
  servers: query.get('servers')?.split(',') ?? [location.origin],
  arena: query.get('arena') ?? 'main',
  name: query.get('name') ?? 'Player',
  memory: sessionStorage,
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Arena visit={visit} />
  </StrictMode>,
)
