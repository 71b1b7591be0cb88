// Answers { lottie } with what the Lottie Animation Community's validator finds against its schema.
const { Ajv2020 } = require('ajv/dist/2020');
const { LottieValidator, get_schema_path } = require('@lottie-animation-community/lottie-specs/src/validator-node.js');
const serve = require('./serve');

const validator = new LottieValidator(Ajv2020, require(get_schema_path()));

serve(({ lottie }) => validator.validate(lottie));
