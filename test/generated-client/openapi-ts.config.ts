export default {
  input: '../../openapi.yaml',
  output: { path: 'hey', importFileExtension: '.js' },
  plugins: ['@hey-api/client-fetch', 'zod', { name: '@hey-api/sdk', validator: true }],
}
