title: Settings
properties:
  title: {type: string, description: The site's name.}
  url: {$ref: _pack.yaml#/properties/url, description: "Where the site is published, starting with https://."}
  language: {$ref: _pack.yaml#/properties/language}
  libraries: {type: array, items: {type: string}, description: Other project folders in which to look for packs.}
  packs: {type: array, items: {type: string}, description: "The packs to build. Default: all in content/."}
  paper: {enum: [a4, letter, a5], description: The handbook's page size.}
  theme:
    description: The look of site and handbook. Files are named from site_templates/.
    properties:
      accent: {$ref: _pack.yaml#/properties/accent}
      logo: {type: string, description: A picture file in site_templates/.}
      light:
        description: The site's colours by day.
        properties:
          background: {$ref: _pack.yaml#/properties/accent}
          surface: {$ref: _pack.yaml#/properties/accent}
          text: {$ref: _pack.yaml#/properties/accent}
      dark: {$ref: "#/properties/theme/properties/light", description: The site's colours where the system is set to dark.}
      stylesheet: {type: string, description: "A CSS file in site_templates/, which the site loads after its own."}
      fonts:
        properties:
          heading: {type: array, items: {type: string}, description: Font files for headings.}
          body: {type: array, items: {type: string}, description: Font files for text.}
          fallback: {type: array, items: {type: string}, description: Font files for characters that the others lack.}
