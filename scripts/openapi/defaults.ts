import { asSchema, type Schema } from './json-schema.ts'

/**
 * Moves the default of each optional field into its description. A generator such as openapi-typescript takes a
 * field with a `default` to be always there, and would make its users send it. schemas/ keeps the keyword.
 */
export function withDefaultsInWords(schema: Schema): Schema {
  if (!schema.properties) return schema
  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const { default: value, ...rest } = asSchema(field)
    if (value === undefined || schema.required?.includes(name)) return [name, field]
    const description = `${rest.description ?? ''} Default: \`${JSON.stringify(value)}\`.`.trim()
    return [name, { ...rest, description }]
  })
  return { ...schema, properties: Object.fromEntries(fields) }
}
