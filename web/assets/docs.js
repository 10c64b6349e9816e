/** @type {(options: object) => void} */
const showSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

showSwaggerUi({
  url: new URL("openapi.yaml", location.href).href,
  dom_id: "#docs",
  tryItOutEnabled: true,
  // The validator is an outside service.
  validatorUrl: null,
});
