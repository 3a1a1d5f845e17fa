FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/solitaire UV_COMPILE_BYTECODE=1
WORKDIR /src
# The dependencies get a layer of their own, which a change to the code leaves alone.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project
COPY . .
RUN uv sync --locked --no-dev --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home solitaire && install -d -o solitaire -m 700 /data /backups
COPY --from=build /opt/solitaire /opt/solitaire
ENV PATH=/opt/solitaire/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    SOLITAIRE_HOST=0.0.0.0 \
    SOLITAIRE_PORT=8000 \
    SOLITAIRE_STORE=sqlite:////data/solitaire.db
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"SOLITAIRE_PORT\"]}/healthz')"]
ENTRYPOINT ["double-solitaire"]
CMD ["serve"]
