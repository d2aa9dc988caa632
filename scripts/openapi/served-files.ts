import { problemResponses } from './problems.ts'

interface ServedFile {
  operationId: string
  summary: string
  description: string
  type: string
  example: string | object
  parameters?: object[]
}

function served({ type, example, ...operation }: ServedFile): object {
  const content = { [type]: { schema: { type: typeof example }, example } }
  const responses = { 200: { description: 'The file.', content }, ...problemResponses(['not-found']) }
  return { get: { ...operation, tags: ['Server'], security: [{}], responses } }
}

/** The paths that come from the build's assets rather than from a route. */
export const SERVED_FILES = {
  '/docs': served({
    operationId: 'getReference',
    summary: 'Browse this document',
    description: 'The API reference, as a web page.',
    type: 'text/html',
    example: '<!doctype html>',
  }),
  '/docs/problems': served({
    operationId: 'getProblemCodes',
    summary: 'Browse the problem codes',
    description: 'The web page to which each problem’s `type` leads.',
    type: 'text/html',
    example: '<!doctype html>',
  }),
  '/docs/guides': served({
    operationId: 'getGuides',
    summary: 'Browse the guides',
    description: 'A web page that lists them. Each is a page under `/docs/`, and Markdown with `.md` added.',
    type: 'text/html',
    example: '<!doctype html>',
  }),
  '/llms.txt': served({
    operationId: 'getLlmsText',
    summary: 'Get the index for language models',
    description: 'What this server is, with a link to each guide as Markdown.',
    type: 'text/plain',
    example: '# Postcard\n',
  }),
  '/openapi.yaml': served({
    operationId: 'getOpenApiYaml',
    summary: 'Get this document as YAML',
    description: 'The OpenAPI document of the running server.',
    type: 'application/yaml',
    example: 'openapi: 3.1.0\n',
  }),
  '/openapi.json': served({
    operationId: 'getOpenApiJson',
    summary: 'Get this document as JSON',
    description: 'The OpenAPI document of the running server.',
    type: 'application/json',
    example: { openapi: '3.1.0' },
  }),
  '/schemas/{name}.json': served({
    operationId: 'getSchema',
    summary: 'Get a JSON Schema',
    description:
      'A schema that needs no other file: `match`, `event`, `record`, `problem`, `webhook-payload`, or a game’s id followed by `-options`, `-move`, `-table` or, if it has one, `-private-view`.',
    type: 'application/schema+json',
    example: { $schema: 'https://json-schema.org/draft/2020-12/schema', title: 'Match' },
    parameters: [
      {
        name: 'name',
        in: 'path',
        required: true,
        description: 'The schema’s name.',
        schema: { type: 'string' },
        example: 'match',
      },
    ],
  }),
}
